import MusterForms
import MusterModel
import MusterSystem

// Forms: out to those who answer, and back.
extension Pipeline {
    /// One form for several specifications: a checklist for each.
    package func checklists(of operands: [String], for role: String?) throws(Failure) -> [Checklist] {
        try InputReader.checkStandardInputIsNamedOnce(in: operands)
        let specifications = try operands.map(load)
        let names = try Self.distinct(Version.names(of: specifications, from: operands, given: []))
        let statuses = zip(specifications, names).map { SpecificationStatus($0, name: $1) }
        return try workspace.checklists(of: statuses, at: operands, for: role)
    }

    func form(at path: String) throws(Failure) -> ReturnedForm {
        let bytes = try InputReader(workspace: workspace, limit: FormReader.sizeLimit).read(path)
        return try Failure.locating(path) { () throws(Diagnostic) in try FormReader.read(bytes) }
    }

    /// A product goes by the name that its form gives, or else by its file's.
    package func compareForms(at given: [String], role: String? = nil) throws(Failure) -> ProductComparison {
        try InputReader.checkStandardInputIsNamedOnce(in: given)
        var (paths, forms) = (given, try given.map(form))
        if let role { (paths, forms) = try narrow(forms, at: paths, to: role) }
        let names = zip(forms, paths).map { form, path in
            let file = Version.fileName(of: path)
            let stem = file.lastIndex(of: ".").map { String(file[..<$0]) } ?? ""
            return form.product ?? (stem.isEmpty ? file : stem)
        }
        var comparer = FormComparer(forms)
        let comparison = comparer.compare(names: Self.distinct(names))
        for (path, warnings) in zip(paths, comparer.warnings) {
            for warning in warnings.sorted(by: { $0.line < $1.line }) { workspace.report(warning, in: path) }
        }
        return comparison
    }

    /// Without the rows of a form that was made for another role, and without a file that has no others.
    private func narrow(
        _ forms: [ReturnedForm], at paths: [String], to role: String
    ) throws(Failure) -> (paths: [String], forms: [ReturnedForm]) {
        func roles(of forms: [ReturnedForm]) -> [String] { Set(forms.flatMap(\.rows).compactMap(\.role)).sorted() }
        let known = roles(of: forms)
        guard let wanted = known.first(where: { $0.plainWords == role.plainWords }) else {
            let listing = known.isEmpty ? "none says whom it is for" : "they are for \(known.joined(separator: ", "))"
            throw Failure("no form was made for '\(role)'; \(listing)")
        }
        var kept: (paths: [String], forms: [ReturnedForm]) = ([], [])
        for (path, whole) in zip(paths, forms) {
            var form = whole
            form.rows.removeAll { $0.role != nil && $0.role != wanted }
            if form.rows.isEmpty, !whole.rows.isEmpty {
                let message = "this form is for \(roles(of: [whole]).joined(separator: ", ")), so it is left out"
                workspace.report(.warning(line: 1, message), in: path)
                continue
            }
            kept.paths.append(path)
            kept.forms.append(form)
        }
        return kept
    }

    /// With a number after each name that an earlier one has.
    private static func distinct(_ names: [String]) -> [String] {
        var taken: Set<String> = []
        return names.map { name in
            (1...).lazy.map { $0 == 1 ? name : "\(name) (\($0))" }.first { taken.insert($0).inserted } ?? name
        }
    }
}
