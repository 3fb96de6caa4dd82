#!/usr/bin/env bash
# Plays a round robin as a Slurm array job, and merges the shards once all have finished.
#
#   submit.sh SHARDS DIR ARGUMENTS-OF-RUN...
#
# DIR must be on a file system that all nodes see. The result is DIR/merged. To go on after a
# failure, submit the same command again: finished shards cost nothing.
set -euo pipefail
shards=$1
folder=$2
shift 2
here=$(dirname "${BASH_SOURCE[0]}")

mkdir -p "$folder"
array=$(sbatch --parsable --array="0-$((shards - 1))" --output="$folder/slurm-%A_%a.log" \
  "$here/shard.sbatch" "$shards" "$folder" "$@")
sbatch --dependency="afterok:${array%%;*}" --output="$folder/slurm-merge.log" \
  "$here/merge.sbatch" "$folder"
