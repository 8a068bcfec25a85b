import Foundation
import PackagePlugin

/// Adds the checklist types to a target, from the project at the package's root.
@main
struct MusterBuildPlugin: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let root = context.package.directoryURL
        let configuration = root.appending(path: "muster.json")
        guard FileManager.default.fileExists(atPath: configuration.path) else {
            // No error: SwiftPM also asks for these commands before it runs the command plugin, which starts a project.
            Diagnostics.warning(
                "no muster.json at the package's root; run 'swift package muster init SPEC --name Name'")
            return []
        }
        let stored = ["muster.json", "muster.lock", "muster.answers.json"].map { root.appending(path: $0) }
        let output = context.pluginWorkDirectoryURL.appending(path: "MusterChecklists.swift")
        return [
            .buildCommand(
                displayName: "Generating checklist types with muster",
                executable: try context.tool(named: "muster").url,
                arguments: ["types", "--project", root.path, "--target", target.directoryURL.path, "-o", output.path],
                inputFiles: stored.filter { FileManager.default.fileExists(atPath: $0.path) }
                    + templates(in: configuration),
                outputFiles: [output])
        ]
    }

    /// The project's own templates, so that editing one generates again. muster itself reports a bad muster.json.
    private func templates(in configuration: URL) -> [URL] {
        let settings = try? JSONSerialization.jsonObject(with: Data(contentsOf: configuration)) as? [String: Any]
        guard let path = settings?["templates"] as? String else { return [] }
        let folder = URL(filePath: path, relativeTo: configuration.deletingLastPathComponent()).absoluteURL
        let files = ((try? FileManager.default.subpathsOfDirectory(atPath: folder.path)) ?? []).map {
            folder.appending(path: $0)
        }
        return files.filter { $0.pathExtension == "mustache" }.sorted { $0.path < $1.path }
    }
}
