#pragma once

#include "judge/compile/language.hpp"

// A program that was typed into a school's web form, or saved with no extension that tells its language.
namespace judge {

// What a reader of the page sees, without its headings. Throws InputError if it is too large to be a program.
std::string text_of_html(const std::string& html);

// By what every program in a language holds. Null if it is none.
const Language* guess_language(std::string_view text);

}  // namespace judge
