version: 1
cases:
  - name: private rules pass
    evidence: {plan: [../tests/fixtures/plans/sg-move-3-final.json, ../tests/fixtures/plans/db-destroy.json]}
    verdict: pass
  - name: open SSH fails on every cloud
    changes:
      - {address: aws_vpc_security_group_ingress_rule.a, action: create, after: {cidr_ipv6: '::/0', from_port: 22, to_port: 22}}
      - {address: aws_security_group_rule.out, action: create, after: {type: egress, cidr_blocks: [0.0.0.0/0]}}
      - {address: google_compute_firewall.b, action: create, after: {source_ranges: [0.0.0.0/0], allow: [{protocol: all}]}}
      - address: azurerm_network_security_group.c
        action: create
        after:
          security_rule: [{direction: Inbound, access: Allow, source_address_prefix: Internet, destination_port_ranges: ['22']}]
    verdict: fail
    findings:
      - aws-public-ingress aws_vpc_security_group_ingress_rule.a
      - google-public-ingress google_compute_firewall.b
      - azure-public-ingress azurerm_network_security_group.c
  - name: an unknown source is not proven
    changes:
      - {address: aws_vpc_security_group_ingress_rule.a, action: create, after: {from_port: 22, to_port: 22}, after-unknown: {cidr_ipv4: true}}
    verdict: unproven
  - name: a load balancer that is open on 8080 fails
    evidence: {plan: ../tests/fixtures/plans/alb-import-3-final.json}
    verdict: fail
    findings: [aws-public-ingress aws_security_group.alb]
