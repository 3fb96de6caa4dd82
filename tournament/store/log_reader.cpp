#include "tournament/store/log_reader.hpp"

#include <fmt/core.h>

namespace roundrobin {
namespace {

constexpr std::size_t kLongestLine = std::size_t{1} << 20;

}  // namespace

LogReader::LogReader(const Folder& folder, const Config& config, const Schedule& schedule)
    : name_(folder.log().string()),
      schedule_(schedule),
      reader_(config),
      file_(folder.log(), std::ios::binary),
      buffer_(kLongestLine) {
  if (!file_) throw InputError(fmt::format("cannot read {}; give a whole result folder", name_));
}

bool LogReader::next(Record& record) {
  file_.getline(buffer_.data(), std::ssize(buffer_));
  const auto length = static_cast<std::size_t>(file_.gcount());
  if (file_.eof()) {
    torn_ |= length > 0;
    return false;
  }
  ++games_;
  if (file_.fail()) refuse("it is unreadable or longer than 1 MB");
  line_ = {buffer_.data(), length - 1};
  try {
    reader_.read(line_, record);
  } catch (const InputError& error) {
    refuse(error.what());
  }
  if (games_ > schedule_.games())
    refuse(fmt::format("the manifest has only {} games", schedule_.games()));
  const Fixture expected = schedule_.fixture(games_ - 1);
  if (record.fixture.id != expected.id) {
    refuse(fmt::format("it holds game {} where game {} belongs", record.fixture.id, expected.id));
  }
  if (record.fixture != expected)
    refuse("its players or its opening are not those of the manifest");
  return true;
}

void LogReader::refuse(std::string_view cause) const {
  throw DamagedLog(fmt::format("{}, line {}: {}", name_, games_, cause));
}

}  // namespace roundrobin
