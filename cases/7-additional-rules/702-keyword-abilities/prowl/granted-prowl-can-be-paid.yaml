format: 1
id: granted-prowl-can-be-paid
title: A granted prowl cost can be paid
rules:
  2026-04: ["702.76a"]
players:
  - {name: Alex, hand: [Colossal Dreadmaw], battlefield: [3 Mountain, Hunting Velociraptor]}
  - {name: Bianca}
steps:
  - {cast: Colossal Dreadmaw, by: Alex, using: prowl, refused: true}
  - {attack: {Hunting Velociraptor: Bianca}, by: Alex}
  - advance: main-2
  - {cast: Colossal Dreadmaw, by: Alex, using: prowl}
  - resolve: all
  - expect: {cards: {Colossal Dreadmaw: {zone: battlefield}}}
