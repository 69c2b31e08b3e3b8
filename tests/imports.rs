//! Imports run one way, between the layers and between files, and each game keeps to its folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::{Item, UseTree};

type Module = Vec<String>;

/// Each may import those before it.
const LAYERS: [&[&str]; 10] = [
    &["engine", "rules", "solver", "coach", "bot"],
    &["widgets"],
    &["shell"],
    &["overlays"],
    &["play"],
    &["games"],
    &["screens"],
    &["app", "store"],
    &["runtime"],
    &["cli"],
];

/// The one game that may be named outside `games/`, from `screens/` upward.
const MAIN_GAME: &str = "scoundrel";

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
                _ => [module.clone(), path].concat(),
            };
            files.insert(module.clone(), used.map(absolute).collect());
        }
    }
}

#[test]
fn no_import_goes_up_a_layer_or_round_in_a_circle() {
    let mut files = BTreeMap::new();
    read(&source(), &[], &mut files);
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
    let layer = |file: &Module| LAYERS.iter().position(|layer| layer.contains(&file[0].as_str()));
    for (file, other) in
        files.keys().flat_map(|file| imports(file).into_iter().map(move |it| (file, it)))
    {
        assert!(other[0] == file[0] || layer(other) < layer(file), "{file:?} imports {other:?}");
    }
    let sorted =
        pathfinding::prelude::topological_sort(&files.keys().collect::<Vec<_>>(), |file| {
            imports(file)
        });
    assert_eq!(sorted.map(|order| order.len() > 100), Ok(true));
}

#[test]
fn rules_import_only_the_engine_and_no_game_imports_another() {
    let mut files = BTreeMap::new();
    read(&source(), &[], &mut files);
    let in_games = files.iter().filter(|(file, _)| file[0] == "games" && file.len() > 1);
    let mut checked = 0;
    for (file, imports) in in_games {
        let is_rules = file.get(2).is_some_and(|part| part == "rules");
        let own = &file[..if is_rules { 3 } else { 2 }];
        // A path to another crate has been made to look like one inside this file.
        for path in imports.iter().filter(|path| !path.starts_with(own)) {
            let is_allowed = if is_rules { path[0] == "engine" } else { path[0] != "games" };
            assert!(is_allowed, "{file:?} imports {path:?}");
            checked += 1;
        }
    }
    assert!(checked > 200);
}

#[test]
fn outside_its_folder_no_code_names_a_game_but_the_main_one() {
    let mut files = BTreeMap::new();
    read(&source(), &[], &mut files);
    for (file, imports) in files.iter().filter(|(file, _)| file[0] != "games") {
        for path in imports.iter().filter(|path| path[0] == "games" && path.len() > 2) {
            assert_eq!(path[1], MAIN_GAME, "{file:?} imports {path:?}");
        }
        let path = source().join(file.join("/"));
        let text = fs::read_to_string(path.with_extension("rs"))
            .or_else(|_| fs::read_to_string(path.join("mod.rs")))
            .unwrap();
        for name in ["expedition", "duel", "caverns", "crawl", "the keep"] {
            assert!(!text.to_lowercase().contains(name), "{file:?} names {name}");
        }
        assert!(!text.contains("Keep::") && !text.contains("\"keep\""), "{file:?} names the Keep");
    }
}
