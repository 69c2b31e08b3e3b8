//! Imports run one way, between the layers and between files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::{Item, UseTree};

type Module = Vec<String>;

const LAYERS: [&[&str]; 6] =
    [&["engine", "games"], &["players"], &["app"], &["ui", "store"], &["runtime"], &["cli"]];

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
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut files);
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
        assert!(
            other[0] == file[0] || layer(file) == Some(0) || layer(other) < layer(file),
            "{file:?} imports {other:?}"
        );
    }
    let sorted =
        pathfinding::prelude::topological_sort(&files.keys().collect::<Vec<_>>(), |file| {
            imports(file)
        });
    assert_eq!(sorted.map(|order| order.len() > 100), Ok(true));
}
