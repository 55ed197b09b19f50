format: 1
id: nameless-legends-are-no-rivals
title: Two legendary permanents with no name do not have the same name, so both stay
rules:
  2026-04: ["704.5j", "708.2a"]
players:
  - name: Alex
    battlefield: [{card: Aerie Bowmasters, face_down: true}, {card: Hill Giant, face_down: true}, 4 Island]
    hand: [Leyline of Singularity]
  - name: Bianca
steps:
  - {cast: Leyline of Singularity, by: Alex}
  - resolve: all
  - expect: {count: [{face_down: true, supertypes: [Legendary], is: 2}]}
