//! The pictures and forms that pages draw by name (ISO 32000-2, 8.8).

use std::borrow::Cow;
use std::rc::Rc;

use foldhash::HashMap;
use hayro_font::kurbo::Affine;
use hayro_syntax::object::{Name, ObjRef, Stream};
use hayro_syntax::page::Resources;

use super::budget::Budget;
use crate::Error;

pub enum External<'a> {
    Picture,
    Form { content: Cow<'a, [u8]>, resources: Option<Box<Resources<'a>>>, matrix: Affine },
}

/// Each is unpacked once, however many pages draw it.
#[derive(Default)]
pub struct Externals<'a>(HashMap<ObjRef, Option<Rc<External<'a>>>>);

impl<'a> Externals<'a> {
    pub fn find(
        &mut self,
        resources: &Resources<'a>,
        name: &[u8],
        budget: &mut Budget,
    ) -> Result<Option<Rc<External<'a>>>, Error> {
        let Some(id) = resources.x_objects.get_ref(name) else { return Ok(None) };
        if let Some(known) = self.0.get(&id) {
            return Ok(known.clone());
        }
        let external = resources.x_objects.get(name).map(|stream| External::load(&stream, budget)).transpose()?;
        Ok(self.0.entry(id).or_insert(external.map(Rc::new)).clone())
    }
}

impl<'a> External<'a> {
    fn load(stream: &Stream<'a>, budget: &mut Budget) -> Result<Self, Error> {
        let dict = stream.dict();
        if dict.get::<Name<'_>>("Subtype").as_deref() == Some(b"Image") {
            return Ok(Self::Picture);
        }
        let resources = dict.get("Resources").map(|dict| Box::new(Resources::new(dict)));
        budget.spend_bytes(resources.as_ref().map_or(0, |it| it.fonts.data().len() + it.x_objects.data().len()))?;
        let mut content = budget.unpack(stream)?;
        // A logo may be drawn on every page, and need not be run each time.
        if ["BT", "Do", "BI"].iter().all(|operator| memchr::memmem::find(&content, operator.as_bytes()).is_none()) {
            content = Cow::default();
        }
        Ok(Self::Form { content, resources, matrix: dict.get("Matrix").map_or(Affine::IDENTITY, Affine::new) })
    }
}
