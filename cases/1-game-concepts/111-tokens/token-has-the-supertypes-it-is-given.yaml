format: 1
id: token-has-the-supertypes-it-is-given
title: A legendary token has the name, supertype, colours and subtype that its effect gives it
rules:
  2026-04: ["111.3"]
players:
  - {name: Alex, hand: [Rinoa Heartilly], battlefield: [4 Forest, Plains]}
  - {name: Bianca}
steps:
  - {cast: Rinoa Heartilly, by: Alex}
  - resolve: all
  - expect:
      count:
        - {token: Dog, name: Angelo, supertypes: [Legendary], types: [Creature], subtypes: [Dog], colors: [green, white], is: 1}
