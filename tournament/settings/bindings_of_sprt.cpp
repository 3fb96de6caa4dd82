#include <fmt/format.h>

#include "tournament/settings/bindings.hpp"

namespace roundrobin::binding {
namespace {

Sprt test_of(const Scheduling& run) { return run.sprt.value_or(Sprt()); }

std::string_view model_of(const Scheduling& run) {
  return kModelNames[static_cast<std::size_t>(test_of(run).model)];
}

void apply_sprt(const Given& given, Config& config) {
  if (given.text) config.sprt.emplace();
}

void load_sprt(const Json& value, Settings& settings) {
  if (!value.is_object())
    throw InputError(R"(it must be an object, such as {"elo0": 0, "elo1": 5})");
  std::vector<std::string> keys;
  for (const Setting& setting : all_settings()) {
    if (setting.is_part_of_sprt()) keys.push_back(setting.key);
  }
  settings.values["sprt"] = "true";
  for (const auto& item : value.items())
    settings.values[keys[choose_name("field of sprt", item.key(), keys)]] = typed(item.value());
}

Json store_sprt(const Manifest& manifest) {
  Json test;
  for (const Setting& setting : all_settings()) {
    if (manifest.sprt && setting.is_part_of_sprt())
      test[setting.key] = setting.binding.store(manifest);
  }
  return test;
}

void apply_model(const Given& given, Config& config) {
  if (given.text && config.sprt)
    config.sprt->model = static_cast<EloModel>(
        choose_name(given.flag, *given.text, {kModelNames.begin(), kModelNames.end()}));
}

void check_sprt(const Sprt& sprt) {
  if (sprt.elo0 >= sprt.elo1)
    throw InputError(
        fmt::format("--elo0 {:g} is not below --elo1 {:g}; give a range", sprt.elo0, sprt.elo1));
  if (sprt.alpha + sprt.beta >= 1)
    throw InputError("--alpha and --beta add up to 1 or more; give smaller error rates");
}

}  // namespace

Binding sprt() { return {apply_sprt, store_sprt, load_sprt}; }

Binding elo_model() { return {apply_model, model_of}; }

Binding hypothesis(Elo Sprt::* elo) {
  const auto apply = [=](const Given& given, Config& config) {
    if (!given.text || !config.sprt) return;
    const Elo most =
        config.sprt->model == EloModel::Normalized ? kLargestNormalizedElo : kLargestLogisticElo;
    (*config.sprt).*elo =
        in_context([&] { return fmt::format("with --model {}", model_of(config)); },
                   [&] { return parse_number(given.flag, *given.text, -most, most); });
  };
  return {apply, [=](const Manifest& run) { return Json(test_of(run).*elo); }};
}

Binding error_rate(double Sprt::* rate) {
  const auto apply = [=](const Given& given, Config& config) {
    if (given.text && config.sprt)
      (*config.sprt).*rate = parse_number(given.flag, *given.text, 1e-12, 0.99);
  };
  return {apply, [=](const Manifest& run) { return Json(test_of(run).*rate); }};
}

Binding beta() {
  const Binding rate = error_rate(&Sprt::beta);
  return {[=](const Given& given, Config& config) {
            rate.apply(given, config);
            check_sprt(test_of(config));
          },
          rate.store};
}

}  // namespace roundrobin::binding
