//! What the heading of a column says that it holds.

use super::vocabulary::{Term, Token, tokens};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// It says only "Name" or "Pupil", so its neighbours decide which name it is.
    Name,
    /// It names both parts, as "Surname, Forename" does.
    WholeName,
    Given,
    Family,
    SecondFamily,
    Particle,
    Suffix,
    /// It says only "Known as" or "Preferred name".
    Nickname,
    /// It may hold a school's own levels.
    Level,
    OwnLevel,
    /// It says whether each person is a pupil.
    PersonKind,
    /// It is known, and is never printed.
    Other,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Heading {
    pub(super) role: Role,
    pub(super) is_preferred: bool,
    /// It says whose name it is, as "Pupil's name" does.
    pub(super) names_pupil: bool,
    /// It has a word for "name", and is not just "Student", which often heads a number.
    pub(super) says_name: bool,
    pub(super) is_family_first: bool,
    /// It has a word that is not known, which might change its meaning.
    pub(super) has_unknown_word: bool,
    /// Its only such words are in brackets, as in "Name (optional)".
    pub(super) has_unknown_aside: bool,
    /// Someone could be called this.
    pub(super) is_also_a_name: bool,
    pub(super) is_also_a_given_name: bool,
}

const NAME_WORDS: &[Term] =
    &[Term::Name, Term::Given, Term::Family, Term::FamilyFirst, Term::First, Term::Last];
const FAMILY_WORDS: &[Term] = &[Term::Family, Term::FamilyFirst];
/// A heading is understood if all its words are among these.
const HEADING_WORDS: &[Term] = &[
    Term::Name,
    Term::Given,
    Term::Family,
    Term::FamilyFirst,
    Term::First,
    Term::Last,
    Term::SecondFamily,
    Term::ParticleHeading,
    Term::SuffixHeading,
    Term::Preferred,
    Term::Pupil,
    Term::Level,
    Term::OwnLevel,
    Term::Role,
    Term::Filler,
];

impl Heading {
    pub(super) fn read(text: &str) -> Self {
        let tokens = tokens(text);
        let has = |terms: &[Term]| tokens.iter().any(|token| token.could_be(terms));
        let has_unknown = |in_brackets: bool| {
            tokens.iter().any(|token| token.is_in_brackets == in_brackets && !token.could_be(HEADING_WORDS))
        };
        let role = role(&tokens);
        Self {
            role,
            is_preferred: has(&[Term::Preferred]),
            names_pupil: has(&[Term::Pupil]),
            says_name: has(NAME_WORDS),
            is_family_first: has(&[Term::FamilyFirst]),
            has_unknown_word: role != Role::Other && has_unknown(false),
            has_unknown_aside: has_unknown(true),
            is_also_a_given_name: tokens.iter().all(|token| token.is_also_a_given_name),
            is_also_a_name: tokens
                .iter()
                .all(|token| token.is_also_a_name || token.could_be(&[Term::Filler])),
        }
    }

    /// Gives the role, unless a word of the heading is not understood.
    pub(super) fn sure_role(self) -> Role {
        if self.has_unknown_word { Role::Unknown } else { self.role }
    }
}

impl Role {
    pub(super) fn is_a_name(self) -> bool {
        matches!(self, Self::Name | Self::WholeName | Self::Given | Self::Family | Self::Nickname)
    }
}

fn role(tokens: &[Token]) -> Role {
    let has = |terms: &[Term]| tokens.iter().any(|token| token.could_be(terms));
    let has_outside =
        |terms: &[Term]| tokens.iter().any(|token| !token.is_in_brackets && token.could_be(terms));
    // "Name (Guardian)" and "Student (ID)" are not the pupil's name, but "Name (as on register)" is.
    let is_something_else = has(&[Term::Adult])
        || has_outside(&[Term::Other, Term::Title, Term::Summary, Term::Note])
        || (has(&[Term::Other]) && !has(NAME_WORDS) && !has(&[Term::Level, Term::OwnLevel]));
    let single = [
        (Term::OwnLevel, Role::OwnLevel),
        (Term::Level, Role::Level),
        (Term::Role, Role::PersonKind),
        (Term::SecondFamily, Role::SecondFamily),
        (Term::ParticleHeading, Role::Particle),
        (Term::SuffixHeading, Role::Suffix),
    ];
    if is_something_else {
        return Role::Other;
    }
    if let Some((_, role)) = single.into_iter().find(|(term, _)| has_outside(&[*term])) {
        return role;
    }
    let (given, family) = (has(&[Term::Given, Term::First]), has(FAMILY_WORDS) || has(&[Term::Last]));
    // In "Name, Vorname" and "Nombre y apellidos", the plain word is the other half.
    let is_pair = has_outside(&[Term::Name]) && (has_outside(&[Term::Given]) || has_outside(FAMILY_WORDS));
    match (given, family) {
        _ if is_pair => Role::WholeName,
        (true, true) => Role::WholeName,
        (true, false) => Role::Given,
        (false, true) => Role::Family,
        (false, false) if has(&[Term::Preferred]) => Role::Nickname,
        (false, false) if has_outside(&[Term::Name, Term::Pupil]) => Role::Name,
        (false, false) => Role::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_is_read_by_all_its_words() {
        let cases: [(Role, &[&str]); 8] = [
            (
                Role::Name,
                &[
                    "Name of Child/Young Person",
                    "Nom de l'élève",
                    "Alumno/a",
                    "Schüler*in",
                    "Student Name (required)",
                    "学生姓名",
                ],
            ),
            (
                Role::WholeName,
                &["Name, Vorname", "Name (Last, First)", "Adı Soyadı", "Imię i nazwisko", "LastFirst"],
            ),
            (
                Role::Given,
                &["Student's Legal First Name", "givenName", "Name (first)", "Prénom élève", "Roepnaam"],
            ),
            (Role::Family, &["Preferred Surname", "Apellido1", "Nom de famille", "Фамилия", "姓"]),
            (Role::Nickname, &["Known as", "Preferred name"]),
            (
                Role::Other,
                &[
                    "Student #",
                    "Student (ID)",
                    "First Name (Guardian)",
                    "Username",
                    "Nom du responsable",
                    "家长姓名",
                    "Middle Name",
                    "School name",
                    "Year level",
                ],
            ),
            (Role::Level, &["Niveau", "Level (1-7)"]),
            (Role::Unknown, &["Pet's name", "Reading level", "Ada Marsh", "Name 2"]),
        ];
        for (role, headings) in cases {
            headings
                .iter()
                .for_each(|heading| assert_eq!(Heading::read(heading).sure_role(), role, "{heading}"));
        }
    }
}
