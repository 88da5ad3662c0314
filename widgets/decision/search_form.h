#pragma once

#include "estimate/fields.h"
#include "rafter/catalog.h"
#include "rafter/search_types.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace rafter {

class FieldControl;

/// What an adviser would ask: the work, its targets, and what the team can live with.
class SearchForm : public QWidget {
    Q_OBJECT

public:
    SearchForm(SearchRequest request, Catalog catalog, QWidget* parent = nullptr);

    [[nodiscard]] const SearchRequest& request() const { return m_request; }
    /// Overrules the objections to that device's supply.
    void allow(const std::string& device);

signals:
    void changed();

private:
    void addHeading(const QString& text);
    void addFields(std::initializer_list<std::string_view> keys);
    void addBudget();
    void addFrameworks();
    /// The options are in the order of the enumerators.
    template <typename Enum>
    QComboBox* addQuestion(const char* name, const QString& question, Enum& answer, const QStringList& options);
    void edit(const FieldControl& control, const FieldValue& value);
    void showFields();

    SearchRequest m_request;
    Catalog m_catalog;
    QFormLayout* m_form;
    QComboBox* m_venue = nullptr;
    std::vector<FieldControl*> m_fields;
};

} // namespace rafter
