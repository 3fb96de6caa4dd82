#include "tournament/tuning/step_log.hpp"

#include <fmt/format.h>

#include <sstream>

#include "tournament/text/json.hpp"

namespace roundrobin {

StepLog::StepLog(const std::filesystem::path& path) : file_(path) {
  if (!file_.try_lock())
    throw InputError("another tuning is writing to " + path.string() + "; wait for it, or stop it");
  std::string text = stored_text(path);
  text.resize(text.rfind('\n') + 1);  // a crash can leave half a line
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    Json step = Json::parse(line, nullptr, false);
    if (!step.is_object() || step["step"] != stored_.size() || !step["lead"].is_number_integer() ||
        !step["forfeits"].is_number_unsigned())
      throw InputError(fmt::format("line {} of {} is damaged; delete it and those after it",
                                   stored_.size() + 1, path.string()));
    stored_.push_back({.lead = step["lead"], .forfeits = step["forfeits"]});
  }
  file_.truncate(text.size());
}

void StepLog::append(Count step, const StepResult& result) const {
  file_.append(fmt::format(R"({{"step":{},"lead":{},"forfeits":{}}})"
                           "\n",
                           step, result.lead, result.forfeits));
}

}  // namespace roundrobin
