# A GitHub Actions job for a fork of roundrobin with strategies of its own. Make the baseline once
# and commit it:
#   ./dev run mine random wdiff1 wdiff3 --games 400 --out results/baseline/mine
name: Playing strength
on: [push, pull_request]

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: ./dev build
      - name: Fail if a player is weaker, or if a loss of 60 Elo could have been missed
        shell: bash # which sets pipefail, so that tee hides no verdict
        run: |
          build/roundrobin check results/baseline/mine --max-loss 60 \
            --junit check.xml --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: check-report
          path: check.xml
