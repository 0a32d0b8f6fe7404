//! A macro that declares an enum together with the list of its variants.

/// Declares an enum whose variants have no fields, and a constant `ALL` that lists them in the order of declaration.
/// Both come from the same text, so the list cannot miss a variant.
macro_rules! enum_with_all {
    (
        $(#[$enum_attribute:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident,)+
        }

        $(#[$all_attribute:meta])*
        $all_visibility:vis const ALL;
    ) => {
        $(#[$enum_attribute])*
        $visibility enum $name {
            $($(#[$variant_attribute])* $variant,)+
        }

        impl $name {
            $(#[$all_attribute])*
            $all_visibility const ALL: [Self; [$($name::$variant),+].len()] = [$(Self::$variant),+];
        }
    };
}

pub(crate) use enum_with_all;
