format: 1
id: token-has-the-types-it-was-given
title: A token has the types that its effect names, and none of its source's
rules:
  2008-10: ["214.2"]
  2026-04: ["111.3"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [Genesis Chamber, Garruk Wildspeaker, 2 Forest]
  - name: Bianca
steps:
  - cast: Grizzly Bears
    by: Alex
  - resolve: all
  - activate: Garruk Wildspeaker
    by: Alex
    ability: "-1"
  - resolve: all
  - expect:
      count:
        - {token: Myr, supertypes: [], types: [Artifact, Creature], subtypes: [Myr], is: 1}
        - {token: Beast, supertypes: [], types: [Creature], subtypes: [Beast], is: 1}
