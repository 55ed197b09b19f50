format: 1
id: card-is-cast-converted
title: A card cast for its More Than Meets the Eye cost enters with its back face up
rules:
  2026-04: ["702.162a"]
players:
  - name: Alex
    hand: [{card: "Blaster, Combat DJ", as: blaster}]
    battlefield: [2 Mountain, Forest]
  - name: Bianca
steps:
  - {cast: blaster, by: Alex, using: more-than-meets-the-eye}
  - resolve: all
  - expect: {cards: {blaster: {zone: battlefield, transformed: true, types: [Artifact]}}}
