# Runs a pull request's checks again when somebody comments `mergeproof accept ID REASON`. The run
# that starts then decides whether the comment counts. This workflow runs none of the change's code.
name: Accept
on:
  issue_comment: {types: [created, edited, deleted]}
permissions: {}

jobs:
  run-again:
    if: >-
      github.event.issue.pull_request && github.event.issue.state == 'open' &&
      contains(format('{0} {1}', github.event.comment.body, github.event.changes.body.from), 'mergeproof accept') &&
      !startsWith(github.event.comment.body, '<!-- mergeproof:record')
    runs-on: ubuntu-latest
    permissions: {actions: write, contents: read, pull-requests: read}
    steps:
      - shell: bash
        env:
          GITHUB_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.issue.number }}
          SENDER: ${{ github.event.sender.login }}
          WORKFLOW: monorepo.yml # The file that judges the pull request.
        run: |
          api() {
            curl --fail --silent --show-error --retry 3 --header "Authorization: Bearer $GITHUB_TOKEN" \
              --header 'X-GitHub-Api-Version: 2022-11-28' "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$1" "${@:2}"
          }
          # Only someone who could start the run by hand may start it in this way.
          case $(api "collaborators/$SENDER/permission" | jq -r .permission) in admin | write) ;; *) exit 0 ;; esac
          head=$(api "pulls/$NUMBER" | jq -er .head.sha)
          run=$(api "actions/workflows/$WORKFLOW/runs?event=pull_request&head_sha=$head" | jq -er '.workflow_runs | max_by(.id).id')
          # GitHub refuses to start a run again while it is going.
          for _ in $(seq 120); do
            [ "$(api "actions/runs/$run" | jq -r .status)" != completed ] || break
            sleep 15
          done
          api "actions/runs/$run/rerun" --request POST
