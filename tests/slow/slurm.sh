#!/usr/bin/env bash
# Runs the example job on a one-node Slurm cluster of its own, on loopback, with one task cancelled
# and requeued. Needs root, and Debian's slurmctld, slurmd, slurm-client, munge and parallel.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export PATH=$root/build:$PATH
scratch=$(mktemp -d)
daemons=()
trap 'kill "${daemons[@]}"; wait; rm -rf "$scratch"' EXIT
cd "$scratch"
chmod 755 .

wait_for() {
  for _ in {1..600}; do "$@" && return; sleep 0.5; done
  tail ./*.log job/*.log >&2
  return 1
}

export SLURM_CONF=$scratch/slurm.conf
cat >slurm.conf <<CONF
ClusterName=test
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$scratch/munge.socket,cred_expire=10
SlurmUser=root
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=ALL Default=YES
CONF
mkdir state spool
mungekey --create --keyfile=munge.key
munged --foreground --force --key-file=munge.key --socket="$scratch/munge.socket" \
  --pid-file=munge.pid --seed-file=munge.seed 2>munge.log &
daemons+=($!)
wait_for test -S munge.socket
slurmctld -D 2>slurmctld.log &
daemons+=($!)
slurmd -D 2>slurmd.log &
daemons+=($!)
wait_for sinfo

run=(diff5 wdiff5 random --games 2000)
"$root/docs/examples/slurm/submit.sh" 7 job "${run[@]}"
wait_for test -s job/shard-0/games.jsonl
task=$(squeue --noheader --name=roundrobin --format=%F | sort -u)_0
scontrol requeue "$task"
wait_for test -s job/merged/summary.json
grep 'CANCELLED.*REQUEUE' job/slurm-*_0.log
grep 'Interrupted after' job/slurm-*_0.log
grep 'Resuming after [1-9]' job/slurm-*_0.log

parallel roundrobin run "${run[@]}" --threads 1 --shard {}/7 --resume local/{} ::: {0..6} >/dev/null
roundrobin merge local/* --out single >/dev/null
roundrobin run "${run[@]}" --out whole >/dev/null
for file in games.jsonl summary.json; do
  cmp "whole/$file" "job/merged/$file"
  cmp "whole/$file" "single/$file"
done
echo "Slurm and GNU parallel both equal the single run."
