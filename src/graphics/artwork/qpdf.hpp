#pragma once

// The parts of qpdf that we use. Include this rather than qpdf's own headers.

#include <qpdf/DLL.h>

// In C++20, Clang cannot compile the JSON.hh of early qpdf 11, which destroys a vector of an incomplete type. We use
// no JSON, and the other headers need only its name.
#if defined(__clang__) && QPDF_MAJOR_VERSION == 11 && QPDF_MINOR_VERSION <= 3
#define JSON_HH
class JSON;
#endif

#include <qpdf/Buffer.hh>
#include <qpdf/Pl_Flate.hh>
#include <qpdf/Pl_String.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>
#include <qpdf/QUtil.hh>
