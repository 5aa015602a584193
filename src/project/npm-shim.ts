// In a run of a few tests, npm takes longer to start than they do. So it is asked once what it would run, and with which
// variables. From then on, that is run without it.

/** Stands in for `npm`. It leaves all to the real one but a plain `npm test` or `npm run NAME` of the test command. */
export const NPM_SHIM = `#!/bin/sh
root=\${0%/tools/*}
read -r real <"$0.path"
case $#:$1:$2 in
1:test: | 2:run:[!-]* | *:test:-- ) ;;
*) [ "$1 $3" = "run --" ] || exec "$real" "$@" ;;
esac
settings=$(folder=$PWD; while [ -n "$folder" ]; do cat "$folder/.npmrc"; folder=\${folder%/*}; done 2>/dev/null)
case $settings in *script-shell* | *node-options* | *workspace*) exec "$real" "$@" ;; esac
[ -n "$RUNPROOF_RESULTS" ] && [ -f package.json ] || exec "$real" "$@"
script=$root/npm/$({ printf '%s\\n' "$PWD" "$@" "$settings"; cat package.json; } | cksum | tr ' ' -)
if [ ! -e "$script" ]; then
  mkdir -p "$root/npm" && : >"$script.$$" &&
    RUNPROOF_SCRIPT=$script.$$ RUNPROOF_PATH=$PATH RUNPROOF_RESULTS= NODE_OPTIONS= npm_config_script_shell=$0-recorder \\
      "$real" "$@" >/dev/null 2>&1 && mv "$script.$$" "$script" || exec "$real" "$@"
fi
. "$script"
`;

/** A shell for `-c` that writes down its command, and what npm has set for it. */
export const NPM_RECORDER = `#!/bin/sh
for command; do :; done
quoted() { printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\\\\\''/g")"; }
{
  echo "("
  for name in $(env | sed -nE 's/^(npm_(package|lifecycle|node|execpath|command)[A-Za-z0-9_]*|npm_config_[a-z0-9_]*|INIT_CWD|NODE)=.*/\\1/p'); do
    [ "$name" = npm_config_script_shell ] || { printf 'export %s=' "$name" && eval "quoted \\"\\$$name\\"" && echo; }
  done
  printf 'PATH=%s$PATH exec "\${npm_config_script_shell:-sh}" -c %s\\n' "$(quoted "\${PATH%"$RUNPROOF_PATH"}")" "$(quoted "$command")"
  echo ") || exit"
} >>"$RUNPROOF_SCRIPT"
`;
