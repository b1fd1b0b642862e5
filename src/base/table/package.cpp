#include "base/table/package.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

namespace cagepress::table {
namespace {

// Programs differ in the prefixes that they give to namespaces.
class PrefixRemover : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    remove_prefix(node);
    for (const pugi::xml_attribute& attribute : node.attributes()) remove_prefix(attribute);
    return true;
  }

 private:
  static void remove_prefix(auto named) {
    const std::string_view name = named.name();
    const std::size_t colon = name.find(':');
    if (colon == std::string_view::npos || name.starts_with("xmlns")) return;
    named.set_name(std::string(name.substr(colon + 1)).c_str());
  }
};

}  // namespace

Package::Package(std::string_view bytes, std::string file) : file_(std::move(file)) {
  if (!bytes.starts_with("PK")) throw foreign();
  zip_ = zips::Archive::open(bytes);
  if (!zip_) throw damaged();
}

pugi::xml_document Package::read(const std::string& part) {
  pugi::xml_document document;
  const std::optional<std::uint64_t> size = zip_->size_of(part);
  if (!size) return document;
  spend(*size);
  const std::optional<std::string> text = zip_->read(part);
  if (!text || !document.load_buffer(text->data(), text->size(), pugi::parse_default | pugi::parse_ws_pcdata_single))
    throw damaged();
  PrefixRemover remover;
  document.traverse(remover);
  return document;
}

std::vector<Package::Link> Package::links_of(const std::string& part) {
  const std::size_t name = part.rfind('/') + 1;
  const std::filesystem::path folder = "/" + part.substr(0, name);
  const pugi::xml_document list = read(fmt::format("{}_rels/{}.rels", part.substr(0, name), part.substr(name)));
  std::vector<Link> links;
  for (const pugi::xml_node& link : list.document_element().children("Relationship")) {
    const std::string type = link.attribute("Type").value();
    const std::filesystem::path target = (folder / link.attribute("Target").value()).lexically_normal();
    links.push_back(
        {link.attribute("Id").value(), type.substr(type.rfind('/') + 1), target.relative_path().generic_string()});
    spend(links.back().part.size());
  }
  return links;
}

void Package::spend(std::uint64_t bytes) {
  if (bytes > bytes_left_) {
    throw Error(Failure::bad_input,
                fmt::format("this workbook unpacks past the limit of {} MB",
                            limits::unpacked_workbook_bytes / limits::megabyte),
                "copy the rows and columns that you need into a new workbook", {file_});
  }
  bytes_left_ -= bytes;
}

Error Package::damaged() const {
  return {Failure::bad_input,
          "this workbook is damaged",
          "download it again, or open it and save it as .xlsx or CSV UTF-8",
          {file_}};
}

Error Package::foreign() const {
  return {Failure::bad_input,
          "this file is not CSV, plain text or an .xlsx workbook",
          "open it in a spreadsheet, or paste its table into one, and save that as .xlsx with no password, or as CSV",
          {file_}};
}

}  // namespace cagepress::table
