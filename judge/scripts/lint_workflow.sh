#!/bin/sh
# Checks the GitHub workflow in docs/ci.md, and its use of the action, with actionlint.
set -eu
cd "$(dirname "$0")/../.."

prefix=$PWD/build/lint/actionlint
PATH=$PATH:$prefix/bin
if ! command -v actionlint >/dev/null; then
    if ! command -v micromamba >/dev/null; then
        echo "Skipped: actionlint is not installed, nor is micromamba, with which to get it."
        exit
    fi
    micromamba create -q -y -p "$prefix" --override-channels -c conda-forge actionlint
fi

# A user's repository, laid out as the page says.
repository=$(mktemp -d)
trap 'rm -rf "$repository"' EXIT
mkdir -p "$repository/.git" "$repository/.github/workflows" "$repository/.judge"
cp -R .github "$repository/.judge"
# shellcheck disable=SC2016 # these are Markdown's backticks
sed -n '/^# .github\/workflows\/judge.yml$/,/^```$/p' docs/ci.md | sed '$d' \
    >"$repository/.github/workflows/judge.yml"
cd "$repository"
actionlint
