import protobuf, { type Type } from 'protobufjs';

// The fields of onnx.proto that this package reads or writes. A graph's parts stay encoded, so
// those of an export pass through whole.
const SCHEMA = `
syntax = "proto2";
message Model {
  optional int64 irVersion = 1;
  optional Graph graph = 7;
  repeated OperatorSet opsetImport = 8;
  repeated bytes functions = 25;
}
message OperatorSet { optional string domain = 1; optional int64 version = 2; }
message Graph {
  repeated bytes node = 1;
  optional string name = 2;
  repeated bytes initializer = 5;
  repeated bytes input = 11;
  repeated bytes output = 12;
}
message Node {
  repeated string input = 1;
  repeated string output = 2;
  optional string opType = 4;
  repeated Attribute attribute = 5;
  optional string domain = 7;
}
message Attribute {
  optional string name = 1;
  optional float f = 2;
  optional int64 i = 3;
  repeated int64 ints = 8;
  optional int32 type = 20;
}
message Tensor {
  repeated int64 dims = 1;
  optional int32 dataType = 2;
  optional string name = 8;
  optional bytes rawData = 9;
  repeated Entry externalData = 13;
  optional int32 dataLocation = 14;
}
message Entry { optional string key = 1; optional string value = 2; }
message Value { optional string name = 1; optional ValueType type = 2; }
message ValueType { optional TensorType tensorType = 1; }
message TensorType { optional int32 elemType = 1; }
`;

/** ONNX's codes for the types of a tensor's elements, under safetensors' names. */
export const DATA_TYPES = { F32: 1, U8: 2, I8: 3, I32: 6, I64: 7, F16: 10, BF16: 16 } as const;

/** The type of a tensor's elements. */
export type DataType = keyof typeof DATA_TYPES;

type MessageName = 'Model' | 'Node' | 'Tensor' | 'Value';

let root: protobuf.Root | undefined;

function typeOf(name: MessageName): Type {
  root ??= protobuf.parse(SCHEMA).root;
  return root.lookupType(name);
}

/** A message as bytes. */
export function encode(name: MessageName, message: object): Uint8Array {
  return typeOf(name).encode(message).finish();
}

/** Bytes as a message. */
export function decode<Message>(name: MessageName, bytes: Uint8Array): Message {
  return typeOf(name).decode(bytes) as Message;
}

/** Declares an input or an output of a graph, of any shape. */
export function encodeValue(name: string, type: DataType): Uint8Array {
  return encode('Value', { name, type: { tensorType: { elemType: DATA_TYPES[type] } } });
}
