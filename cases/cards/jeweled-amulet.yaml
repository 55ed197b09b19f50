format: 1
name: Jeweled Amulet
mana_cost: "{0}"
types: [Artifact]
text: |-
  {1}, {T}: Put a charge counter on this artifact. Note the type of mana spent to pay this activation cost. Activate only if there are no charge counters on this artifact.
  {T}, Remove a charge counter from this artifact: Add one mana of this artifact's last noted type.
