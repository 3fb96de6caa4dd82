#!/usr/bin/env python3
"""sample_class.py N: writes a made-up class of N, as messy as a real one, for trying `intake`.

submissions.zip is as Canvas names its downloads, and students.csv is the class list.
"""

import csv
import io
import itertools
import sys
import zipfile
from pathlib import Path

KITS = Path(__file__).parent / "kits"
Files = dict[str, bytes]

# Each plays the square that it likes best SKILL times in 100, and otherwise at random.
PYTHON = """import random, sys
from othello_bot import serve
LIKING = [9, 0, 5, 4, 4, 5, 0, 9]
def choose(board):
    print("thinking hard", file=sys.stderr)
    moves = board.legal_moves()
    best = max(moves, key=lambda move: (LIKING[move // 8] + 1) * (LIKING[move % 8] + 1))
    return best if random.randrange(100) < SKILL else random.choice(moves), None
serve(choose)
"""
JAVA = r"""import java.util.*;
public class Bot {
  static int liking(String move) {
    return ("90544509".charAt(move.charAt(0) - 'a') - 47)
         * ("90544509".charAt(move.charAt(1) - '1') - 47);
  }
  public static void main(String[] words) {
    for (Scanner in = new Scanner(System.in); in.hasNextLine();) {
      String line = in.nextLine();
      var moves = List.of(line.split("legal\":\\[\"|\"]")[1].split("\",\""));
      var chance = new Random(Long.parseLong(line.split("seed\":")[1].split(",")[0]));
      String best = Collections.max(moves, Comparator.comparing(Bot::liking));
      boolean skilful = chance.nextInt(100) < SKILL;
      System.out.println(skilful ? best : moves.get(chance.nextInt(moves.size())));
    }
  }
}
"""
CPP = r"""#include <cstdio>
#include <cstdlib>
#include <cstring>
int liking(const char* move) {
  return ("90544509"[move[0] - 'a'] - 47) * ("90544509"[move[1] - '1'] - 47);
}
int main() {
  for (char line[9999]; fgets(line, sizeof line, stdin); fflush(stdout)) {
    const char *first = strstr(line, "legal") + 9, *best = first;
    long count = (strchr(first, ']') - first + 2) / 5, seed = atol(strstr(line, "seed") + 6);
    for (long i = 0; i < count; ++i) if (liking(first + 5 * i) > liking(best)) best = first + 5 * i;
    printf("%.2s\n", seed % 100 < SKILL ? best : first + 5 * (seed / 100 % count));
  }
}
"""


def zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return buffer.getvalue()


def uploads_of(number: int) -> Files:
    """Oldest first. Twelve kinds of submission take turns."""
    skill = str(100 - number * 37 % 100)
    python, java, cpp = (text.replace("SKILL", skill).encode() for text in (PYTHON, JAVA, CPP))
    kit = {"othello_bot.py": (KITS / "othello_bot.py").read_bytes()}
    kinds: list[Files] = [
        {"bot.py": python} | kit,
        {"Bot.java": java},
        {"bot.cpp": cpp},
        {"bot.lisp": (KITS / "othello-bot.lisp").read_bytes()},
        {"bot.py": b"a first try\n", "bot-1.py": python} | kit,
        {"my work.zip": zipped({"othello/bot.cpp": cpp, "__MACOSX/othello/._bot.cpp": b"\0"})},
        {},
        {"bot.cpp": cpp.replace(b"int main()", b"int main(")},
        {"bot.py": b"import time\ninput()\ntime.sleep(3600)\n"},
        {"bot.py": python},  # without the module that it imports
        {"final.zip": zipped({"src/Bot.java": java, "notes.txt": b"It works.\n"})},
        {"bot.py": python.replace(b"// 8", b"// 7")} | kit,  # a fault in the last row
    ]
    return kinds[number % len(kinds)]


def main(size: int) -> None:
    trees = ["Alder", "Birch", "Cedar", "Hazel", "Larch", "Maple", "Rowan", "Willow"]
    birds = ["Avocet", "Bittern", "Curlew", "Dunlin", "Egret", "Fulmar", "Gannet"]
    download: Files = {}
    uploads = itertools.count(70001)
    with open("students.csv", "w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["Student", "ID", "Section"])
        for number in range(size):
            last, first = birds[number % len(birds)], trees[number % len(trees)]
            rows.writerow([f"{last}, {first}", 1001 + number, "AB"[number % 2]])
            owner = f"{last}{first}".lower() + ("_LATE" if number % 9 == 4 else "")
            for name, contents in uploads_of(number).items():
                download[f"{owner}_{1001 + number}_{next(uploads)}_{name}"] = contents
    Path("submissions.zip").write_bytes(zipped(download))


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].isdigit():
        sys.exit(__doc__)
    main(int(sys.argv[1]))
