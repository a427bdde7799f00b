# Needs --commit, the Flux object as `delivery`, and its workloads as `objects`.
version: 1
description: 'After the merge: the commit is live in the Flux object, and its workloads settled'
checks:
  - use: revision-ancestry
  - use: generation-settled
    needs: [revision-ancestry]
