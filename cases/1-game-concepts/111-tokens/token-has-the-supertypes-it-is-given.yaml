format: 1
id: token-has-the-supertypes-it-is-given
title: A legendary token has the name, supertype, colours and subtype that its effect gives it
rules:
  2026-04: ["111.3"]
players:
  - {name: Alex, battlefield: [Tolsimir Wolfblood]}
  - {name: Bianca}
steps:
  - {activate: Tolsimir Wolfblood, by: Alex}
  - resolve: all
  - expect:
      count:
        - {token: Wolf, name: Voja, supertypes: [Legendary], types: [Creature], subtypes: [Wolf], colors: [green, white], is: 1}
