// A survey as a file to hand on: one self-contained page of HTML, a PDF of the same, or its tables as CSV.
#pragma once

#include "model/findings.h"
#include "model/table.h"

namespace report {

struct Contents {
    const model::Survey& survey;
    model::Findings findings;
    std::vector<model::Table> tables;
};

/// With an earlier survey, it also tells what grew.
Contents contentsOf(const model::Survey& survey, const model::Survey* earlier = nullptr, bool isProduction = true);

QString toHtml(const Contents& contents);
QByteArray toCsv(const Contents& contents);

/// Whether `save` knows the extension.
model::Result<> checkName(const QString& path);
/// Pictures and PDF need an application object that can draw.
model::Result<> save(const Contents& contents, const QString& path);

} // namespace report
