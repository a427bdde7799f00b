# What `mergeproof wait --argocd`, `--flux` and `--kargo` need to read. Apply it in each cluster, and
# bind it with a RoleBinding in each namespace that a delivery reaches, or with a ClusterRoleBinding.
#
# Take out the kinds that you do not deploy. For one that is missing, the report gives the rule to add.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: mergeproof-reader
rules:
  # The delivery objects. `list` finds the Applications of a Stage that names none.
  - {apiGroups: [argoproj.io], resources: [applications], verbs: [get, list]}
  - {apiGroups: [argoproj.io], resources: [applicationsets, rollouts], verbs: [get]}
  - {apiGroups: [kustomize.toolkit.fluxcd.io], resources: [kustomizations], verbs: [get]}
  - {apiGroups: [helm.toolkit.fluxcd.io], resources: [helmreleases], verbs: [get]}
  - {apiGroups: [source.toolkit.fluxcd.io], resources: [gitrepositories, helmrepositories, ocirepositories], verbs: [get]}
  - {apiGroups: [kargo.akuity.io], resources: [stages], verbs: [get]}
  # `list` finds the workloads of a HelmRelease that has no inventory, and the Pods of a stuck one.
  - {apiGroups: [apps], resources: [deployments, statefulsets, daemonsets], verbs: [get, list]}
  - {apiGroups: [''], resources: [pods], verbs: [get, list]}
  - {apiGroups: [''], resources: [services, persistentvolumeclaims], verbs: [get]}
  - {apiGroups: [batch], resources: [jobs, cronjobs], verbs: [get]}
  - {apiGroups: [autoscaling], resources: [horizontalpodautoscalers], verbs: [get]}
  - {apiGroups: [policy], resources: [poddisruptionbudgets], verbs: [get]}
  - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [get]}
  - {apiGroups: [gateway.networking.k8s.io], resources: [gateways, httproutes, grpcroutes], verbs: [get]}
  - {apiGroups: [cert-manager.io], resources: [certificates, issuers], verbs: [get]}
  - {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [get]}
