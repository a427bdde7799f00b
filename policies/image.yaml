# Needs --commit, --image, the workloads as `objects`, and what delivers them as `delivery`.
version: 1
description: 'After the merge: the workloads run the image that was built from the commit, and settled'
checks:
  - use: generation-settled
    with: {images: []}
