packages:
  - packages/*
  - apps/*
  - tools

engineStrict: true

onlyBuiltDependencies:
  - esbuild

# BullMQ works without its optional native addon. ONNX Runtime's script only fetches CUDA.
ignoredBuiltDependencies:
  - msgpackr-extract
  - onnxruntime-node
