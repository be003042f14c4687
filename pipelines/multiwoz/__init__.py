"""The build of the bundled tracker."""
