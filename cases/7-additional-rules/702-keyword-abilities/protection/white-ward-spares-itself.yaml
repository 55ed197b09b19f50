format: 1
id: white-ward-spares-itself
title: White Ward stays on its creature while another white Aura falls off
rules:
  2026-04: ["702.16n"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Plains]
    hand: [White Ward]
  - name: Bianca
steps:
  - {cast: White Ward, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {White Ward: {zone: battlefield}, Holy Strength: {zone: graveyard}}
