"""The starter catalogue: model-written tables of artists, genres and moods."""
