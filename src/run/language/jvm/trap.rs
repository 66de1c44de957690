//! Rewrites compiled classes so that their integer arithmetic goes through `Arithmetic.java`, which
//! reports each place that overflows. Working on classes serves Java and Kotlin alike.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use ristretto_classfile::attributes::{Attribute, Instruction};
use ristretto_classfile::{ClassFile, Constant, ConstantPool};

use crate::model::Variant;
use crate::run::error::SetupError;
use crate::run::language::definition::Unit;

pub const ARITHMETIC: (&str, &str) = ("Arithmetic.java", include_str!("Arithmetic.java"));

/// Each instruction that may overflow, and the method that takes its place on the stack.
const CALLS: [(Instruction, &str, &str); 11] = [
    (Instruction::Iadd, "add", "(II)I"),
    (Instruction::Isub, "subtract", "(II)I"),
    (Instruction::Imul, "multiply", "(II)I"),
    (Instruction::Ishl, "shift", "(II)I"),
    (Instruction::Ladd, "add", "(JJ)J"),
    (Instruction::Lsub, "subtract", "(JJ)J"),
    (Instruction::Lmul, "multiply", "(JJ)J"),
    (Instruction::Lshl, "shift", "(JI)J"),
    (Instruction::L2i, "toInt", "(J)I"),
    (Instruction::D2i, "toInt", "(D)I"),
    (Instruction::D2l, "toLong", "(D)J"),
];

/// Each of the standard libraries' sums, as its class, name and descriptor, and the method that takes
/// its place. A stream's is an interface's method, so there the receiver becomes the argument.
static SUMS: [Sum; 6] = [
    ("java/lang/Integer", "sum", "(II)I", "add", "(II)I"),
    ("java/lang/Long", "sum", "(JJ)J", "add", "(JJ)J"),
    ("java/util/stream/IntStream", "sum", "()I", "sum", "(Ljava/util/stream/IntStream;)I"),
    ("java/util/stream/LongStream", "sum", "()J", "sum", "(Ljava/util/stream/LongStream;)J"),
    ("kotlin/collections/ArraysKt", "sum", "([I)I", "sum", "([I)I"),
    (
        "kotlin/collections/CollectionsKt",
        "sumOfInt",
        "(Ljava/lang/Iterable;)I",
        "sum",
        "(Ljava/lang/Iterable;)I",
    ),
];

/// Java 17's version of the class format. The library refuses versions that it has not heard of,
/// and later ones add nothing to the format.
const CLASS_VERSION: u8 = 61;

pub fn is_wanted(variant: Variant) -> bool {
    matches!(variant, Variant::Sanitized | Variant::Saturated)
}

/// What the virtual machine needs to run such classes.
pub fn flags(variant: Variant) -> Vec<String> {
    if !is_wanted(variant) {
        return Vec::new();
    }
    vec![
        // The rewritten methods have no stack maps.
        "-XX:+UnlockDiagnosticVMOptions".into(),
        "-XX:-BytecodeVerificationRemote".into(),
        format!("-Dpuzzlebench.saturate={}", variant == Variant::Saturated),
    ]
}

/// The folder with the rewritten copies of `classes`.
pub fn rewrite(unit: &Unit, classes: &Path) -> Result<PathBuf, SetupError> {
    let folder = unit.workspace.scratch().join("trapping");
    let files = walkdir::WalkDir::new(classes).into_iter().flatten();
    for file in files.filter(|it| it.file_type().is_file()) {
        let bytes = fs::read(file.path()).map_err(SetupError::scratch)?;
        // What is no class, or would grow past the format's limits, stays as it is.
        let bytes = rewrite_class(bytes.clone(), unit).unwrap_or(bytes);
        let inside = file.path().strip_prefix(classes).unwrap_or(file.path());
        unit.workspace.write(&folder.join(inside), &bytes)?;
    }
    Ok(folder)
}

fn rewrite_class(mut bytes: Vec<u8>, unit: &Unit) -> Result<Vec<u8>, Box<dyn Error>> {
    let version = bytes.get_mut(7).ok_or("no class")?;
    *version = CLASS_VERSION.min(*version);
    let mut class = ClassFile::from_bytes(&bytes)?;
    let pool = &mut class.constant_pool;
    let arithmetic = pool.add_class("puzzlebench/Arithmetic")?;
    let mut calls = Vec::new();
    for (instruction, name, descriptor) in CALLS {
        calls.push((instruction, pool.add_method_ref(arithmetic, name, descriptor)?));
    }
    for index in 1..=u16::try_from(pool.len())? {
        let Some(&(.., name, descriptor)) = sum_at(pool, index) else { continue };
        let method = pool.add_method_ref(arithmetic, name, descriptor)?;
        match pool.try_get(index)? {
            Constant::InterfaceMethodRef { .. } => {
                calls.push((Instruction::Invokeinterface(index, 1), method));
            }
            // Changing the constant serves a call and a method reference alike.
            _ => pool.set(index, pool.try_get(method)?.clone())?,
        }
    }
    for attribute in class.methods.iter_mut().flat_map(|method| &mut method.attributes) {
        let Attribute::Code { code, attributes, .. } = attribute else { continue };
        attributes.retain(|it| matches!(it, Attribute::LineNumberTable { .. }));
        for instruction in code {
            if let Some((_, method)) = calls.iter().find(|(replaced, _)| replaced == instruction) {
                *instruction = Instruction::Invokestatic(*method);
            }
        }
    }
    // The main source was compiled under its class's name, and reports must have the user's.
    for attribute in &mut class.attributes {
        if let Attribute::SourceFile { source_file_index, .. } = attribute {
            let name = pool.try_get_utf8(*source_file_index)?.to_string();
            if unit.siblings.iter().all(|sibling| sibling.name() != name) {
                *source_file_index = pool.add_utf8(unit.main.name())?;
            }
        }
    }
    let mut rewritten = Vec::new();
    class.to_bytes(&mut rewritten)?;
    Ok(rewritten)
}

type Sum = (&'static str, &'static str, &'static str, &'static str, &'static str);

/// The row of [`SUMS`] that this constant refers to.
fn sum_at(pool: &ConstantPool, index: u16) -> Option<&'static Sum> {
    let (Constant::MethodRef { class_index, name_and_type_index }
    | Constant::InterfaceMethodRef { class_index, name_and_type_index }) = pool.get(index)?
    else {
        return None;
    };
    let class = pool.try_get_class(*class_index).ok()?.to_string();
    let (name, descriptor) = pool.try_get_name_and_type(*name_and_type_index).ok()?;
    let text = |index: &u16| Some(pool.try_get_utf8(*index).ok()?.to_string());
    let (name, descriptor) = (text(name)?, text(descriptor)?);
    SUMS.iter().find(|sum| (sum.0, sum.1, sum.2) == (&*class, &*name, &*descriptor))
}
