version: 1
extends: [protect-data-and-traffic]
owners: ['@acme/platform']
waivers:
  - check: plan-deletes
    subject: aws_db_instance.orders
    stack: 'dev/*'
    reason: The development database is rebuilt every night
