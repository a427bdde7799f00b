# Needs --commit, the Kargo Stage as `delivery`, and its workloads as `objects`.
version: 1
description: 'After the merge: the commit is live in the Kargo Stage, and its workloads settled'
checks:
  - use: revision-ancestry
  - use: generation-settled
    needs: [revision-ancestry]
