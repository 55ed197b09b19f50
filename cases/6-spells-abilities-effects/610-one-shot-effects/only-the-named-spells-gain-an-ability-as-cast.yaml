format: 1
id: only-the-named-spells-gain-an-ability-as-cast
title: Zinnia gives offspring to a creature spell and not to an artifact spell
rules:
  2026-04: ["610.5"]
players:
  - name: Alex
    battlefield: ["Zinnia, Valley's Voice", 4 Forest]
    hand: [Grizzly Bears, Bonesplitter]
  - name: Bianca
branches:
  - name: creature
    steps:
      - {cast: Grizzly Bears, by: Alex, choices: [{by: Alex, accept: true}]}
      - resolve: all
      - expect: {count: [{token: Bear, is: 1}]}
  - name: artifact
    steps:
      - {cast: Bonesplitter, by: Alex, choices: [{by: Alex, accept: true, if_asked: true}]}
      - resolve: all
      - expect: {count: [{name: Bonesplitter, is: 1}]}
