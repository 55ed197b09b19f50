format: 1
id: card-in-graveyard-answers-to-its-owner
title: A stolen Wonder that dies gives flying to its owner's creatures, and only from the graveyard
rules:
  2026-04: ["108.4a", "109.5", "113.6b"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Island, Hill Giant, {card: Wonder, owner: Bianca}]
  - name: Bianca
    battlefield: [Island, Grizzly Bears]
steps:
  - expect: {cards: {Hill Giant: {keywords: []}, Grizzly Bears: {keywords: []}}}
  - {cast: Shock, by: Alex, targets: [Wonder]}
  - resolve: all
  - expect: {cards: {Hill Giant: {keywords: []}, Grizzly Bears: {keywords: [flying]}}}
    shows: ["108.4a", "109.5"]
