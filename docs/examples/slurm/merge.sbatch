#!/usr/bin/env bash
#SBATCH --job-name=roundrobin-merge
#SBATCH --time=01:00:00
#SBATCH --kill-on-invalid-dep=yes

exec roundrobin merge "$1"/shard-* --out "$1/merged"
