#include "tests/fuzz/targets.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/core/text.hpp"
#include "engine/othello/files/formats.hpp"
#include "engine/rummikub/rummikub.hpp"
#include "strategies/external/command.hpp"
#include "tournament/commands/import.hpp"
#include "tournament/commands/results_file.hpp"
#include "tournament/commands/serve.hpp"
#include "tournament/settings/game_files.hpp"
#include "tournament/settings/settings_file.hpp"
#include "tournament/store/line_reader.hpp"
#include "tournament/store/replay.hpp"
#include "tournament/text/number_grid.hpp"
#include "tournament/text/table_file.hpp"

namespace roundrobin {
namespace {

/// Whatever a format reads, it must write so that it reads the same again.
void read_and_write(const FileFormat& format, std::string_view contents) {
  if (!format.recognises(contents)) return;
  format.split(contents, contents, [&](const FileEntry& entry) {
    const FiledGame game = entry.read();
    if (format.write == nullptr) return;
    std::vector<Opening> again;
    format.split(format.write({.play = game.play}), {}, [&](const FileEntry& copy) {
      try {
        again.push_back(copy.read().play);
      } catch (const InputError& error) {
        throw std::logic_error(error.what());
      }
    });
    if (again.size() != 1 || again[0].start != game.play.start || again[0].moves != game.play.moves)
      throw std::logic_error("the game did not survive being written");
  });
}

void read_any_file(std::string_view bytes) {
  GameFile file(default_game(), {}, "file", std::string(bytes));
  Collection(resolve_game({})).add(file);
  file.for_each_line("opening", 4, [](std::string_view line) {
    std::ignore = default_game().read_opening({}, line);
  });
}

void read_results_file(std::string_view bytes) {
  GameFile file(default_game(), {}, "file", std::string(bytes));
  read_results(file);
}

void read_settings_text(std::string_view bytes) {
  Settings settings = read_settings(TextFile("file", std::string(bytes)), {});
  settings.values.erase("openings");  // which could name any file
  for (const Entrant& player : resolve(settings).players) {
    if (const auto command = player.command()) std::ignore = CommandLine(*command);
  }
}

void read_tiles_and_move(std::string_view bytes) {
  using rummikub::Rummikub;
  const std::vector<std::string_view> lines = split(bytes, '\n');
  const Options rules(Rummikub::rules());
  if (lines.size() == 2) Rummikub::parse_move(Rummikub::read_view(rules, lines[0]), lines[1]);
  if (lines.size() == 3)
    std::ignore =
        find_game("rummikub")
            .progress(rules, {.start = std::string(lines[0]), .moves = std::string(lines[1])});
}

/// The game, its rules and a position, on three lines.
void read_position_under_rules(std::string_view bytes) {
  const std::vector<std::string_view> lines = split(bytes, '\n');
  if (lines.size() != 3) return;
  Settings settings{.values = {{"game", std::string(lines[0])}}};
  settings.add_rules(std::string(lines[1]));
  const Config config = resolve_game(settings);
  config.game->positions(config)->add(lines[2]);
}

void read_kept_weights(std::string_view bytes) {
  const std::string numbers(bytes.substr(0, bytes.find(',')));
  std::ignore = Spec("othello", "minimax:eval=squares,weights=[" + numbers + ']');
}

void read_log_line(std::string_view bytes) {
  static const Config config = resolve({.players = {{.spec = "a=random"}, {.spec = "b=random"}}});
  static LineReader reader(config);
  Record record;
  Record scratch;
  reader.read(bytes, record);
  check_replay(config, {.start = record.start}, record, scratch);
}

void serve_lines(std::string_view bytes) {
  for (const std::string_view protocol : {"gtp", "nboard", "bot"}) {
    const Server server =
        make_server(protocol, default_game(), protocol == "bot" ? "random" : "hard", 1);
    for (const std::string_view line : split(bytes, '\n')) {
      if (!line.empty()) server(line);
    }
  }
}

}  // namespace

std::vector<FuzzTarget> fuzz_targets() {
  const std::string board = "---------------------------OX------XO---------------------------";
  const std::string ggf =
      "(;GM[Othello]PB[a\\]]PW[b]RE[-64:t]TY[8]BO[8 " + board + " *]B[f5/1/2]W[d6];)";
  const std::string pgn = "[Black \"a\\\"\"]\n[FEN \"" + board +
                          " X\"]\n1. e6 f4 {x} 2. e3 (2. c3) f6 g5 d6 e7 f5 c5 -- 13-0\n";
  const std::string wthor =
      std::string(
          "\x14\x19\x01\x01\x01\0\0\0\0\0\xe9\x07\x08\0\x16\0\0\0\x01\0\x02\0\x40\x40\x38\x40",
          26) +
      std::string(58, '\0');
  Random random(1);
  return {
      {"pgn", [](std::string_view bytes) { read_and_write(othello::pgn_format(), bytes); }, {pgn}},
      {"ggf", [](std::string_view bytes) { read_and_write(othello::ggf_format(), bytes); }, {ggf}},
      {"sgf",
       [](std::string_view bytes) { read_and_write(othello::sgf_format(), bytes); },
       {"(;FF[4]GM[2]SZ[8]PB[a\\]]RE[W+R]AB[de][ed]AW[dd:dd][e5]PL[B];B[f5](;W[df];B[])(;W[f6]))"}},
      {"results",
       read_results_file,
       {"white,black,result,winner,black_points,position,side\na,b,1-0,a,0.5,f5,O\n",
        "a;b;wins;draws;losses\n\"x\ny\";z;1.200;3,0;1 000\nTotal;;1200;3;1000\n",
        "[White \"a\"]\n[Black \"b\"]\n[Result \"1-0\"]\n1. e4 Nf6 1-0\n" + pgn}},
      {"wthor",
       [](std::string_view bytes) { read_and_write(othello::wthor_format(), bytes); },
       {wthor}},
      {"lists",
       read_any_file,
       {"Title\r\nf5 d6 pass # c\n" + board + " X; a1:+2\n",
        "2\n1 f5d6 -2 Long Name\n8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1;F5D6\n" +
            replaced(replaced(board, "X", "0"), "O", "1") + " 22\n",
        "game_id,winner,game_moves\n1,-1,f5d6\n", ggf,
        "\xef\xbb\xbft\nblack;white;moves\n\"a\"\"\";'=b;e6f4e3f6g5d6e7f5c5\n",
        std::string("\xff\xfe"
                    "f\0005\0",
                    6)}},
      {"settings",
       read_settings_text,
       {R"({"players":["x=alphabeta:depth=1..2",{"name":"b","spec":"bot:cmd=a 'b c' \\d"},"expert:time=1s"],"games":4,"clock":"1+0.1",)"
        R"("memory":"1G","shard":"0/2","openings":["f5"],"program_files":{"b":{"a":"0"}}})",
        R"({"game":"rummikub","rules":{"seats":2},"players":{"a":"smart","b":"greedy"},"sprt":{"elo1":5}})"}},
      {"rummikub",
       read_tiles_and_move,
       {"r4 J r6|k9 b9 o9 ; r5 r9 b1 ; opened\nr4 J r6|k9 b9 o9 r9",
        find_game("rummikub").deal(Options(rummikub::Rummikub::rules()), random) + "\n\n"}},
      {"positions",
       read_position_under_rules,
       {"connect4\ncolumns=9,rows=8\n44 59", "kalah\npits=9,seeds=14\n1, 2",
        "othello\nsize=10\ne4 d4,g6", "othello\nsize=4\n-----OX--XO----- X b1"}},
      {"numbers",
       [](std::string_view bytes) { read_number_grid(TextFile("file", std::string(bytes))); },
       {"Title\n;a;b\n1;-1,5;2\n2;3;4e1 # x\n", "w = [[1, 2], [3, \"4,5\"]]"}},
      {"weights", read_kept_weights, {"1 2 3 4/5 6 7 8/9 1.5 -2 3/4 5 6 7"}},
      {"log",
       read_log_line,
       {R"({"id":0,"opening":0,"players":["a","b"],"opening_plies":0,"moves":"","final":")" +
        board +
        R"(","score":[2,2],"points":[0,1],"boards":[null,0],"turns":[0,0],"end":"crash","forfeits":[{"seat":0,"ply":0,"end":"crash","cause":"",)"
        R"("position":"","reply":"","stderr":"","disqualified":false}],"move_seats":[0],"move_boards":[1],"move_values":[null]})"}},
      {"protocols",
       serve_lines,
       {R"({"protocol":1,"game":"othello","board":")" + board +
            R"(","side":"X","moves":"","seed":1,"time_ms":5})",
        R"({"protocol":1,"game":"rummikub","seat":0,"table":"k1 k2 k3","rack":"k4 J","opened":[true,false],"rack_sizes":[2,15],"pool":82,"rules":{"meld":30}})",
        "1 play b f5\ntime_settings 1 2 3\ntime_left w 1 0\ngenmove "
        "w\nundo\ngogui-rules_legal_moves\nset game " +
            ggf + "\nset depth 2\nmove c3//1\ngo\nhint 2\n{}"}},
  };
}

}  // namespace roundrobin
