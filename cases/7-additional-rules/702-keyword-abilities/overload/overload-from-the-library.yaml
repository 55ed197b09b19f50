format: 1
id: overload-from-the-library
title: A card that may be cast from the library may be overloaded from there
rules:
  2026-04: ["702.96a"]
players:
  - {name: Alex, library: [Electrickery, Island], battlefield: [Future Sight, 2 Mountain]}
  - {name: Bianca, battlefield: [Memnite, Llanowar Elves]}
steps:
  - {cast: Electrickery, by: Alex, using: overload}
  - resolve: all
  - expect: {players: {Bianca: {battlefield: 0}}}
