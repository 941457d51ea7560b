#include "judge/web/http/certificate.hpp"

#include <fmt/format.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/rand.h>
#include <openssl/x509v3.h>

#include <array>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"

namespace judge::web {
namespace {

constexpr long day = 24 * 3600;
constexpr long life = 397 * day;  // the longest that browsers take

template <auto release>
struct Releases {
  void operator()(auto* object) const { release(object); }
};
template <class Object, auto release>
using Owned = std::unique_ptr<Object, Releases<release>>;

Owned<X509, X509_free> parsed(const std::string& pem) {
  const Owned<BIO, BIO_free> text(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())));
  return Owned<X509, X509_free>(PEM_read_bio_X509(text.get(), nullptr, nullptr, nullptr));
}

bool is_address(const std::string& name) {
  return Owned<ASN1_OCTET_STRING, ASN1_OCTET_STRING_free>(a2i_IPADDRESS(name.c_str())) != nullptr;
}

bool serves(const std::string& pem, const std::string& name) {
  const auto certificate = parsed(pem);
  std::time_t soon = std::time(nullptr) + 7 * day;
  return certificate && X509_cmp_time(X509_get0_notAfter(certificate.get()), &soon) > 0 &&
         (is_address(name) ? X509_check_ip_asc(certificate.get(), name.c_str(), 0)
                           : X509_check_host(certificate.get(), name.data(), name.size(), 0, nullptr)) == 1;
}

void check(bool worked) {
  if (!worked) throw JudgeError("cannot make a certificate: {}", ERR_error_string(ERR_get_error(), nullptr));
}

std::string written(const auto& write) {
  const Owned<BIO, BIO_free> text(BIO_new(BIO_s_mem()));
  check(write(text.get()) == 1);
  char* bytes = nullptr;
  const long size = BIO_get_mem_data(text.get(), &bytes);
  return {bytes, static_cast<size_t>(size)};
}

void add_extension(X509* certificate, int kind, const std::string& value) {
  const Owned<X509_EXTENSION, X509_EXTENSION_free> extension(
      X509V3_EXT_conf_nid(nullptr, nullptr, kind, value.c_str()));
  check(extension && X509_add_ext(certificate, extension.get(), -1) == 1);
}

Certificate make_certificate(const Strings& names) {
  const Owned<EVP_PKEY, EVP_PKEY_free> key(EVP_EC_gen("P-256"));
  const Owned<X509, X509_free> owned(X509_new());
  X509* certificate = owned.get();
  std::uint64_t serial = 0;
  check(key && owned && RAND_bytes(reinterpret_cast<unsigned char*>(&serial), sizeof serial) == 1);
  X509_set_version(certificate, X509_VERSION_3);
  ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), serial);
  X509_gmtime_adj(X509_getm_notBefore(certificate), -day);
  X509_gmtime_adj(X509_getm_notAfter(certificate), life - day);
  X509_NAME* subject = X509_get_subject_name(certificate);
  X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_ASC, reinterpret_cast<const unsigned char*>("judge"), -1,
                             -1, 0);
  X509_set_issuer_name(certificate, subject);
  X509_set_pubkey(certificate, key.get());
  Strings tagged;
  for (const std::string& name : names) tagged.push_back((is_address(name) ? "IP:" : "DNS:") + name);
  add_extension(certificate, NID_subject_alt_name, join(tagged, ","));
  add_extension(certificate, NID_basic_constraints, "critical,CA:FALSE");  // trusting it trusts nothing else
  add_extension(certificate, NID_ext_key_usage, "serverAuth");
  check(X509_sign(certificate, key.get(), EVP_sha256()) > 0);
  return {written([&](BIO* text) { return PEM_write_bio_X509(text, certificate); }), written([&](BIO* text) {
            return PEM_write_bio_PrivateKey(text, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
          })};
}

}  // namespace

Certificate own_certificate(const fs::path& folder, const Strings& names) {
  const fs::path chain = folder / "certificate.pem";
  const fs::path key = folder / "key.pem";
  if (fs::exists(chain) && fs::exists(key) && serves(read_file(chain), names.at(0)))
    return {read_file(chain), read_file(key)};
  Certificate made = make_certificate(names);
  remove_quietly(chain);  // so that a crash cannot leave it beside another's key
  replace_file(key, made.key);
  fs::permissions(key, fs::perms::owner_read | fs::perms::owner_write);
  replace_file(chain, made.chain);
  return made;
}

std::string fingerprint_of(const Certificate& certificate) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  X509_digest(parsed(certificate.chain).get(), EVP_sha256(), digest.data(), nullptr);
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace judge::web
