# A GitHub Actions job for the repository of your own bot: save it in .github/workflows/. Make the
# baseline once, and commit it:
#   roundrobin run mine=bot:cmd=./bot diff3 wdiff1 wdiff3 --gauntlet mine --games 200 --out baseline
name: Playing strength
on: [push, pull_request]

env:
  # A variable of your repository: the URL of a wheel, or git+URL@COMMIT of roundrobin's source.
  ROUNDROBIN: ${{ vars.ROUNDROBIN }}

jobs:
  check:
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash # which sets pipefail, so that tee hides no verdict
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Keep roundrobin's build for the next time
        uses: actions/cache@v4
        with:
          path: ~/.cache/pip
          key: roundrobin-${{ vars.ROUNDROBIN }}
      - name: Install roundrobin
        run: pip install "${ROUNDROBIN:?set this variable in the repository settings}"
      - name: Build your bot
        run: make
      - name: Fail if it is weaker or slower, or if a loss of 60 Elo could have been missed
        run: |
          roundrobin check baseline --max-loss 60 --max-slowdown 1.5 --max-boards 1.2 \
            --junit check.xml --format markdown | tee -a "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: check-report
          path: check.xml
