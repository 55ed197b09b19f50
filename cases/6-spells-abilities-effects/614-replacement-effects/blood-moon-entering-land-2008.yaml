format: 1
id: blood-moon-entering-land-2008
title: Under Blood Moon, a nonbasic land that says it enters tapped still does
rules:
  2008-10: ["419.6i"]
notes: >-
  Other sources' continuous effects are ignored when deciding how a permanent enters, so the land's
  ability applies before Blood Moon takes it away. For today's result see blood-moon-entering-land.
players:
  - name: Alex
    hand: [Secluded Steppe]
  - name: Bianca
    battlefield: [Blood Moon]
steps:
  - play: Secluded Steppe
    by: Alex
  - expect:
      cards:
        Secluded Steppe: {zone: battlefield, tapped: true}
