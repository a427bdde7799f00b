source: kreuzwerker/terraform-provider-docker, the resource documentation at commit 83c00e0
types:
  docker_buildx_builder: stateless
  docker_compose: traffic
  docker_config: stateless
  docker_container: traffic
  docker_image: stateless
  docker_network: traffic
  docker_plugin: stateless
  docker_registry_image: data
  docker_secret: data
  docker_service: traffic
  docker_tag: stateless
  docker_volume: data
lists:
  - types: [docker_container]
    attributes: [ports]
    key: [internal, protocol]
    example:
      before: {ports: [{internal: 80, external: 80, protocol: tcp}, {internal: 443, external: 443, protocol: tcp}]}
      loss: {ports: [{internal: 80, external: 80, protocol: tcp}]}
      fine: {ports: [{internal: 80, external: 80, protocol: tcp}, {internal: 443, external: 443, protocol: tcp, ip: '0.0.0.0'}]}
  - types: [docker_container]
    attributes: [volumes]
    key: [volume_name, host_path]
    example:
      before: {volumes: [{volume_name: data, container_path: /data}, {volume_name: logs, container_path: /logs}]}
      loss: {volumes: [{volume_name: data, container_path: /data}]}
      fine: {volumes: [{volume_name: data, container_path: /data}, {volume_name: logs, container_path: /var/log}]}
  - types: [docker_container]
    attributes: [mounts]
    key: [source]
    example:
      before: {mounts: [{type: volume, source: data, target: /data}, {type: volume, source: logs, target: /logs}]}
      loss: {mounts: [{type: volume, source: data, target: /data}]}
      fine: {mounts: [{type: volume, source: data, target: /data}, {type: volume, source: logs, target: /var/log}]}
  - types: [docker_service]
    attributes: [task_spec.container_spec.mounts]
    key: [source]
    example:
      before:
        task_spec:
          - {container_spec: [{mounts: [{type: volume, source: data, target: /data}, {type: volume, source: logs, target: /logs}]}]}
      loss: {task_spec: [{container_spec: [{mounts: [{type: volume, source: data, target: /data}]}]}]}
      fine:
        task_spec:
          - {container_spec: [{mounts: [{type: volume, source: data, target: /data}, {type: volume, source: logs, target: /var/log}]}]}
  - types: [docker_service]
    attributes: [endpoint_spec.ports]
    key: [published_port, protocol]
    example:
      before:
        endpoint_spec:
          - {ports: [{published_port: 80, target_port: 80, protocol: tcp}, {published_port: 443, target_port: 443, protocol: tcp}]}
      loss: {endpoint_spec: [{ports: [{published_port: 80, target_port: 80, protocol: tcp}]}]}
      fine:
        endpoint_spec:
          - {ports: [{published_port: 80, target_port: 80, protocol: tcp}, {published_port: 443, target_port: 8443, protocol: tcp}]}
switches:
  - types: [docker_container]
    attributes: [start]
    'off': [false]
    default: true
    example:
      before: {start: true}
      loss: {start: false}
      fine: {start: true, labels: {team: shop}}
  - types: [docker_plugin]
    attributes: [enabled]
    'off': [false]
    default: true
    example:
      before: {enabled: true}
      loss: {enabled: false}
      fine: {enabled: true, enable_timeout: 60}
  - types: [docker_service]
    attributes: [mode.replicated.replicas]
    'off': [0]
    default: 1
    example:
      before: {mode: [{replicated: [{replicas: 3}]}]}
      loss: {mode: [{replicated: [{replicas: 0}]}]}
      fine: {mode: [{replicated: [{replicas: 1}]}]}
routine:
  - types: [docker_container]
    why: a new image is released by replacing the container, and its named volumes survive
    example:
      before: {name: web, image: 'web:1'}
      fine: {image: 'web:2'}
  - types: [docker_registry_image]
    why: the old image stays in the registry
    when: {keep_remotely: [true]}
    example:
      before: {name: 'web:1', keep_remotely: true}
      loss: {name: 'web:2', keep_remotely: false}
      fine: {name: 'web:2'}
  - types: [docker_secret]
    why: a secret can only be rotated by replacing it, and the code supplies its value
    example:
      before: {name: token-1}
      fine: {name: token-2}
