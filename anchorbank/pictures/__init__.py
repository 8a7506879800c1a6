"""Pictures of point clouds and results."""
