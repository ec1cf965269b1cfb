//! The declarations of lists, tuples and functions, which are made on demand.

use std::sync::Arc;

use lazuli_core::{GlobalName, Span, Symbol, symbol};

use super::{Constructor, DataType, Role};
use crate::known;
use crate::types::{Kind, Quantifier, Type, TypeVariable};

/// How many arguments a built-in type takes, and whether they may be unlifted.
fn shape(name: GlobalName) -> Option<(usize, bool)> {
    if name.module != known::built_in_module() {
        None
    } else if name == known::list_type() {
        Some((1, false))
    } else if name == known::arrow_type() {
        Some((2, false))
    } else if let Some(size) = known::tuple_size(name) {
        Some((size, false))
    } else {
        known::unboxed_tuple_size(name).map(|size| (size, true))
    }
}

/// The kind checker does not tell unlifted types from lifted ones.
pub(super) fn kind(name: GlobalName) -> Option<Kind> {
    let (arity, _) = shape(name)?;
    Some(Type::functions(vec![Type::star(); arity], Type::star()))
}

pub(super) fn data_type(name: GlobalName) -> Option<Arc<DataType>> {
    let (arity, unlifted) = shape(name)?;
    let kind = if unlifted {
        let representation = Type::Variable(TypeVariable { name: symbol!("r"), id: 0 });
        Type::constructor(known::represented_kind(), [representation])
    } else {
        Type::star()
    };
    let variable = |position: usize| {
        let name = Symbol::new(&char::from(b'a' + (position % 26) as u8).to_string());
        Quantifier::new(TypeVariable { name, id: position as u32 }, kind.clone())
    };
    let variables: Vec<Quantifier> = (0..arity).map(variable).collect();
    let constructors = match name {
        _ if name == known::list_type() => vec![known::nil_con(), known::cons_con()],
        _ if name == known::arrow_type() => vec![],
        _ => vec![name],
    };
    Some(Arc::new(DataType {
        name,
        span: Span::default(),
        head: Type::constructor(name, variables.iter().map(|v| Type::Variable(v.variable))),
        variables,
        constructors,
        is_newtype: false,
        roles: vec![Role::Representational; arity],
    }))
}

pub(super) fn constructor(name: GlobalName) -> Option<Arc<Constructor>> {
    let is_cons = name == known::cons_con();
    let parent = data_type(if is_cons { known::list_type() } else { name })?;
    let tag = parent.constructors.iter().position(|&other| other == name)?;
    let mut fields = parent.head.as_constructor()?.1.to_vec();
    if is_cons {
        fields.push(parent.head.clone());
    } else if name == known::nil_con() {
        fields.clear();
    }
    let function = Type::functions(fields.clone(), parent.head.clone());
    Some(Arc::new(Constructor {
        name,
        span: Span::default(),
        parent: parent.name,
        tag,
        universals: parent.variables.clone(),
        existentials: vec![],
        context: vec![],
        strict: vec![false; fields.len()],
        fields,
        labels: vec![],
        result: parent.head.clone(),
        ty: Type::forall(parent.variables.clone(), vec![], function),
        is_newtype: false,
        is_record: false,
        infix: is_cons.then_some(5),
    }))
}
