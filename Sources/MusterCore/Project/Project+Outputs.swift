import MusterGeneration
import MusterModel
import MusterSystem

extension Project {
    /// `others`, with the files of the project's packages.
    func protectingOutputs(_ others: ProtectedFiles) -> ProtectedFiles {
        var protected = others
        for entry in configuration.specifications {
            let layout = entry.output
            func paths(in folder: String?, where isOutput: (String) -> Bool) -> [String] {
                guard let folder, let names = try? files.names(in: Path.join(layout.folder, folder)) else { return [] }
                return names.filter(isOutput).map { Path.join(folder, $0) }
            }
            var outputs = [layout.reference, layout.isSwift && layout.hasManifest ? SwiftPackage.manifest : nil]
                .compactMap { $0 }
            let parties = (try? tracker(for: entry).lock.parties.map(\.id)) ?? []
            let checklists = (Role.allCases.map(\.rawValue) + parties).map { $0 + ".md" }
            outputs += paths(in: layout.checklists, where: checklists.contains)
            outputs += paths(in: layout.sources) { SwiftPackage.isTypeFile($0, of: entry.name) }
            let pack = try? TemplateFolder(
                layout.isSwift ? nil : configuration.templates, files: files, in: workspace, isQuiet: true
            ).pack(for: layout.language)
            outputs += paths(in: layout.tests) { pack?.isSource($0) == true }
            outputs += [pack?.projectFile?.name].compactMap { $0 }
            for path in outputs {
                protected.add(Path.join(layout.folder, path), in: files, as: "a file of \(entry.name)'s package")
            }
        }
        return protected
    }
}
