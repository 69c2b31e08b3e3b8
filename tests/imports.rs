//! Imports run one way, between the layers and between files, and each game keeps to its folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::{Item, UseTree};

type Module = Vec<String>;

/// Each may import those before it.
const LAYERS: [&str; 12] = [
    "engine",
    "rules",
    "solver",
    "coach",
    "bot",
    "progress",
    "game rules",
    "ui",
    "pages",
    "app",
    "store",
    "runtime",
];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn paths(tree: &UseTree) -> Vec<Module> {
    match tree {
        UseTree::Path(path) => {
            let head = vec![path.ident.to_string()];
            paths(&path.tree).into_iter().map(|tail| [head.clone(), tail].concat()).collect()
        }
        UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        UseTree::Rename(rename) => vec![vec![rename.ident.to_string()]],
        UseTree::Glob(_) => vec![Vec::new()],
        UseTree::Group(group) => group.items.iter().flat_map(paths).collect(),
    }
}

/// Each file under a folder, with the paths that it imports, from the root of the crate.
fn read(folder: &Path, parent: &[String], files: &mut BTreeMap<Module, Vec<Module>>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let module = if name == "mod" { parent.to_vec() } else { [parent, &[name]].concat() };
        if path.is_dir() {
            read(&path, &module, files);
        } else if !parent.is_empty() && path.extension().unwrap() == "rs" {
            let items = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items;
            let used = items.iter().flat_map(|item| {
                if let Item::Use(it) = item { paths(&it.tree) } else { Vec::new() }
            });
            let absolute = |path: Module| match path[0].as_str() {
                "crate" => path[1..].to_vec(),
                "super" => [&module[..module.len() - 1], &path[1..]].concat(),
                "self" => [&module[..], &path[1..]].concat(),
                _ => [module.clone(), path].concat(),
            };
            files.insert(module.clone(), used.map(absolute).collect());
        }
    }
}

fn all_files() -> BTreeMap<Module, Vec<Module>> {
    let mut files = BTreeMap::new();
    read(&source(), &[], &mut files);
    files
}

/// The games' rules are below `ui`, whose routes and effects name them, and their boards are pages.
fn layer(module: &Module) -> usize {
    let parts: Vec<_> = module.iter().map(String::as_str).collect();
    let name = match parts[..] {
        ["games", "tables", ..] => "pages",
        ["games", _, "rules" | "bot", ..] | ["games", "run" | "one_of", ..] | ["games"] => {
            "game rules"
        }
        ["games", ..] => "pages",
        _ => parts[0],
    };
    LAYERS.iter().position(|&layer| layer == name).unwrap_or(LAYERS.len())
}

#[test]
fn no_import_goes_up_a_layer_or_round_in_a_circle() {
    let files = all_files();
    let file_of =
        |path: &Module| (1..=path.len()).rev().find_map(|n| files.get_key_value(&path[..n]));
    let imports = |file: &Module| -> BTreeSet<&Module> {
        files[file]
            .iter()
            .filter_map(file_of)
            .map(|it| it.0)
            .filter(|&other| other != file)
            .collect()
    };
    for file in files.keys() {
        for other in imports(file) {
            assert!(layer(other) <= layer(file), "{file:?} imports {other:?}");
        }
    }

    let sorted =
        pathfinding::prelude::topological_sort(&files.keys().collect::<Vec<_>>(), |file| {
            imports(file)
        });
    assert_eq!(sorted.map(|order| order.len() > 100), Ok(true));
}

#[test]
fn no_page_imports_another_and_no_game_imports_another() {
    let mut checked = 0;
    for (file, imports) in all_files() {
        let is_shared = file.len() < 2 || ["run", "tables"].contains(&file[1].as_str());
        if is_shared || !["pages", "games"].contains(&file[0].as_str()) {
            continue;
        }
        for path in imports.iter().filter(|path| path[0] == file[0] && path.len() > 2) {
            assert!(path[1] == file[1] || path[1] == "run", "{file:?} imports {path:?}");
            checked += 1;
        }
    }
    assert!(checked > 200);
}

#[test]
fn only_the_bridge_to_tui_realm_downcasts() {
    let downcasts = |file: &Module| {
        let path = source().join(file.join("/"));
        let text = fs::read_to_string(path.with_extension("rs"))
            .or_else(|_| fs::read_to_string(path.join("mod.rs")))
            .unwrap();
        text.contains("downcast")
    };
    let files: Vec<_> = all_files().into_keys().filter(downcasts).collect();
    assert_eq!(files, [["app", "component"]]);
}
