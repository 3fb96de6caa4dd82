#!/usr/bin/env bash
#SBATCH --job-name=roundrobin
#SBATCH --cpus-per-task=1
#SBATCH --time=12:00:00
#SBATCH --requeue
#SBATCH --open-mode=append

# With players named, --resume begins the shard or goes on with it, so a requeued task loses nothing.
exec roundrobin run "${@:3}" --threads "$SLURM_CPUS_PER_TASK" \
  --shard "$SLURM_ARRAY_TASK_ID/$1" --resume "$2/shard-$SLURM_ARRAY_TASK_ID"
